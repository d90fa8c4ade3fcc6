import type { ObstacleReason } from '../../ladder/notes/troubles.js';
import { inEnglish } from '../../text/render.js';
import type { Text } from '../../text/text.js';
import { showObstacle } from '../../views/troubles.js';

/** Something that only a moderator can clear, such as a deleted channel. Trying again is useless. */
export class Obstacle extends Error {
  constructor(
    readonly reason: ObstacleReason,
    options?: ErrorOptions,
  ) {
    // For the log.
    super(inEnglish(showObstacle(reason)), options);
  }

  get text(): Text {
    return showObstacle(this.reason);
  }
}

/** A message that Discord will never take, though it takes others in that channel. */
export class Unsendable extends Obstacle {
  constructor(channel: string, options?: ErrorOptions) {
    super({ type: 'message-refused', channel }, options);
  }
}
