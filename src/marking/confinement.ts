// Decides how a class's submissions are confined.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { UserError } from '../core/user-error';
import { confine } from '../node/confinement';
import type { Confinement } from '../node/confinement/sandbox';
import { isFolder } from '../node/files';
import type { GivenCommands } from './languages';
import type { MarkingRequest } from './request';
import { NODE } from './toolbox';

/** @throws UserError if submissions cannot be confined here, and the marker has not chosen to go on without. */
export async function confinementFor(request: MarkingRequest, given: GivenCommands): Promise<Confinement> {
  const { isUnconfined = false, allowRead = [], submissions, out, unconfinedChoice } = request;
  const commands = [given.build, given.program, [NODE]].filter((words) => words !== undefined);
  // A file that the marker's own commands name is meant to be read.
  const isFile = (word: string): boolean => path.isAbsolute(word) && fs.existsSync(word) && !isFolder(word);
  const confinement = await confine({
    isUnconfined,
    tools: commands.map(([first]) => first).filter(isFile),
    allowed: [...allowRead, ...commands.flat().filter(isFile)],
    hidden: [out, ...submissions, ...(request.gradebook === undefined ? [] : [request.gradebook])],
  });
  if (typeof confinement !== 'string') return confinement;
  throw new UserError(
    `Nothing was marked, since the students' programs cannot be confined. ${confinement} To mark without confinement, as in a container that holds nothing else, ${unconfinedChoice}.`,
  );
}
