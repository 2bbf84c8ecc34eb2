// Long games that each stand for the cases of several rules, so that a correct program is started less often.

import type { Pack } from '../../../core/exercise';
import { game } from './rules';

/** Makes a pack. The rules are parted by spaces, and the commands by commas. */
function pack(rules: string, numbers: string, rows: readonly string[], commands: string): Pack {
  return { standsFor: rules.split(' '), testCase: game(numbers, rows, ...commands.split(',')) };
}

const HALL = ['#######', '#    @#', '#  &  #', '#7    #', '#######'];

export const PACKS: readonly Pack[] = [
  pack(
    'help status board unknown-command word-count echo-as-typed empty-line line-of-spaces free-commands',
    '3 9 5',
    HALL,
    'help,status,board,jump,fly,saved game.txt,help me,up 2,status now,board x,save,save a.txt b.txt,JuMp,,,   ,status',
  ),
  pack(
    'move letter-case step-cost trail walk-on-trail',
    '3 20 0',
    ['#######', '#    @#', '#  &. #', '#     #', '#######'],
    'left,status,up,board,right,down,right,LEFT,dOwN,RIGHT,Up,HELP,Status,bOARD',
  ),
  pack(
    'gold zero-gold gold-total gold-once',
    '3 20 5',
    ['#&3094@#'],
    'right,right,right,right,status,left,left,left,right,status,board',
  ),
  pack(
    'wall invalid-move-cost',
    '9 20 0',
    ['####@', '#& ##', '#####'],
    'left,status,up,down,right,right,status,left,board',
  ),
  pack('off-board', '9 20 0', ['&  ', '  @'], 'left,status,up,down,down,up,right,right,right,status,board'),
  pack(
    'save save-progress save-name-case save-replaces save-error play-after-save',
    '3 9 5',
    ['#######', '#&309@#', '#######'],
    'save first.txt,save game.txt,right,up,save game.txt,save MyGame.TXT,save .,left,save missing/game.txt,status',
  ),
];
