export { showHabits } from '../pages/habits-text.js';
