import type { ExplanationPage } from '../pages/explanation.js';
import { explanationText } from '../pages/wording/explanation.js';
import { showGameLine } from '../pages/game-line.js';
import type { Card } from './reply.js';

export const explanationCard = (page: ExplanationPage): Card => ({
  title: showGameLine(page.game),
  text: explanationText(page),
});
