import type { Goal } from '../../core/solver';

export const SHORTEST: Goal = {
  id: 'shortest',
  description: 'the fewest steps',
  routeName: 'Shortest route',
  pictureLabel: 'With the shortest route',
  label: 'Show Solution',
  icon: 'map',
  action: 'solve',
  title: 'Show Solution',
};

export const MOST_GOLD: Goal = {
  id: 'gold',
  total: 'gold',
  description: 'the most gold',
  routeName: 'Most gold',
  pictureLabel: 'With the route for the most gold',
  label: 'Most Gold',
  icon: 'star-full',
  action: 'solveGold',
  title: 'Show Route for Most Gold',
};
