/** A message, in terms that both Discord and the terminal can show. Its texts are Markdown. */
export interface Reply {
  /** At most 2,000 characters. */
  text?: string;
  /** An embed below the text. Mentions in it notify nobody. */
  card?: Card;
  /** Rows of up to five. */
  buttons?: Button[][];
  /** Each takes one of the message's five rows, above the buttons. */
  menus?: Menu[];
  picture?: Picture;
  files?: FileToSave[];
  /** The only accounts that may be notified. */
  notify?: string[];
  /** The only role that may be notified. */
  notifyRole?: string;
  /** Seen only by whoever asked. */
  private?: boolean;
  /** Takes the place of the message whose button was pressed, and keeps that message's audience. */
  replace?: boolean;
  /** Further messages, each with its own audience. */
  followUps?: Reply[];
}

export interface Card {
  /** At most 256 characters. */
  title?: string;
  /** At most 4,096 characters. */
  text: string;
  /** Plain text. */
  footer?: string;
}

export interface Button {
  /** At most 100 characters, and unique in its message. */
  id: string;
  label: string;
  style?: 'primary' | 'success' | 'danger';
  disabled?: boolean;
}

export interface Menu {
  id: string;
  placeholder: string;
  /** Up to 25, or Discord's own picker of the server's members. */
  choices: Choice[] | 'members';
  /** Whether the reader may choose more than one. */
  many?: boolean;
}

export interface Choice {
  /** Plain text, at most 100 characters. */
  label: string;
  value: string;
}

export interface FileToSave {
  name: string;
  data: Buffer;
}

/** A PNG. */
export interface Picture extends FileToSave {
  alt: string;
}
