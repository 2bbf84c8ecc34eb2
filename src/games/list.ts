// The list of games. A new game needs one line here, and nothing else outside its folder.
export { dungeon } from './dungeon';
export { maze } from './maze';
export { turtle } from './turtle';
