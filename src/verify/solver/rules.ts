import type { RuleStatement } from '../../core/exercise';

/** The most basic rules come first. A rule is not checked if one that it needs differs. */
export const RULES = [
  { id: 'corridor', needs: [], statement: 'It follows a single corridor from the start to the goal.' },
  {
    id: 'route',
    needs: ['corridor'],
    statement: 'Among forks and dead ends, its route is legal and arrives.',
  },
  { id: 'loops', needs: ['route'], statement: 'Where there are loops, its route is legal and arrives.' },
  { id: 'shortest', needs: ['loops'], statement: 'Where there are loops, its route is a shortest one.' },
  { id: 'no-way', needs: ['route'], statement: 'Where there is no way, it says so and ends.' },
  {
    id: 'side-by-side',
    needs: ['route'],
    statement: 'It solves a maze whose ends are side by side, or as close as its format allows.',
  },
  { id: 'wide', needs: ['route'], statement: 'It solves a maze that is much wider than it is tall.' },
  { id: 'tall', needs: ['route'], statement: 'It solves a maze that is much taller than it is wide.' },
  { id: 'open-ground', needs: ['loops'], statement: 'It crosses open ground within the time limit.' },
  {
    id: 'long-route',
    needs: ['route'],
    statement: 'It finds a route of thousands of steps, which overflows a recursion.',
  },
] as const satisfies readonly (RuleStatement & { needs: readonly string[] })[];

export type RuleId = (typeof RULES)[number]['id'];
