import type { Member } from '../../ladder/people/roster.js';
import type { Text } from '../../text/text.js';
import type { Reply } from '../../views/reply.js';
import type { WordedReply } from '../../views/worded.js';

export type { Member };

export interface Channel {
  id: string;
  /** What the bot lacks in order to post there, by Discord's names for the permissions. */
  missing: Text[];
  /** What else keeps the bot from posting there, and the remedy. */
  obstacle?: Text | undefined;
}

export interface Role {
  id: string;
  /** Why the bot could not hand this role out, and the remedy. */
  obstacle?: Text;
}

export interface Attachment {
  name: string;
  size: number;
  read(): Promise<Buffer>;
}

export type OptionValue = string | number | boolean | Member | Channel | Role | Attachment;

/** A slash command such as `season reset`, or a press on a button or menu. */
export type Input =
  | { type: 'command'; name: string; options: Record<string, OptionValue> }
  | {
      type: 'press';
      id: string;
      /** The values chosen in a menu. A member picker gives ids. */
      chosen?: string[];
      /** Who is behind those ids. */
      members?: Member[];
      /** What was filled in, if this submits a form. An empty field is left out. */
      fields?: Record<string, OptionValue>;
    };

/** Who asks, and where. A front door vouches for all of it. */
export interface Origin {
  /** Unique, and the same when Discord delivers a request again. At most 24 letters or digits. */
  id: string;
  server: string;
  channel: string;
  /** The channel that a thread belongs to. */
  parent?: string | undefined;
  member: Member;
  roles: string[];
  managesServer: boolean;
  /** The codes of the member's and the server's languages, where we have them. */
  language?: string | undefined;
  serverLanguage?: string | undefined;
}

export interface Request extends Origin {
  input: Input;
  /** Why the bot can do nothing unasked in this server, and the remedy. */
  obstacle?: Text | undefined;
  /** The largest file that a reply can carry, in bytes. */
  uploadLimit: number;
  /** Tells the member how slow work is going. The front door decides how often to show it. */
  progress(text: Text): void;
  /** Words the answer as this front door writes. The bot calls it, so that drawing a picture counts as part of the request. */
  word(reply: Reply): Promise<WordedReply>;
}

/** An option in the middle of being typed. */
export interface Typing extends Origin {
  command: string;
  option: string;
  typed: string;
  /** The `ladder` option, if it is filled in. */
  ladder?: string;
}
