import { z } from 'zod';
import { refuse } from '../../ladder/refusal.js';
import { DRAFT_LIFE } from '../../storage/drafts.js';
import { type Text, t } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { type Action, type Audience, action, actionId, button } from './command.js';
import type { Context } from './context.js';

export interface Answer {
  label: Text;
  value: string;
  style?: Button['style'];
}

export const CANCEL: Answer = { label: t('Cancel'), value: 'cancel' };
export const CONFIRM: Answer = { label: t('Confirm'), value: 'confirm', style: 'primary' };
/** The answers to a question about something that cannot be undone. */
export const ERASE: Answer[] = [{ ...CONFIRM, style: 'danger' }, CANCEL];

interface Declared<Draft> {
  name: string;
  audience: Audience;
  /** What is kept until the answer comes. It must survive JSON. */
  draft: z.ZodType<Draft>;
  /** Runs for any answer but `CANCEL`. A private reply takes the question's place; a public one is posted after it. */
  answer(context: Context, draft: Draft, answer: string): Promise<Reply>;
}

export interface Question<Draft> extends Action<[string, string]> {
  /** Keeps the draft, and makes `reply` a private question with these buttons: by default `Confirm` and `Cancel`. */
  ask(context: Context, draft: Draft, reply: Reply, answers?: Answer[]): Promise<Reply>;
  /** Only keeps the draft, for a question without buttons. Its token is by default the request's id. */
  keep(context: Context, draft: Draft, token?: string): Promise<void>;
  /** The id for a menu whose choice is the answer. */
  menuId(context: Context, token?: string): string;
}

/** A question that only the asker can answer, within a day and across restarts, and whose answer acts once. */
export function question<Draft>(declared: Declared<Draft>): Question<Draft> {
  const answered = action({
    name: declared.name,
    audience: declared.audience,
    args: z.tuple([z.string().regex(/^\w+$/), z.string()]),
    run: (context, token, answer) =>
      context.store.drafts.use(context.request.server, token, async (draft) => {
        const { request, store, outside } = context;
        if (!draft || draft.expires < outside.now())
          refuse(t('That question was already answered, or is over a day old.'));
        if (draft.owner !== request.member.id) refuse(t('Only the member who was asked can answer this.'));
        context.once = token;
        const reply =
          answer === CANCEL.value
            ? { text: t('Cancelled. Nothing has changed.'), private: true }
            : await declared.answer(context, declared.draft.parse(draft.value), answer);
        // If it stays, the journal still knows the token as done.
        await store.drafts.discard(request.server, token).catch((err) => outside.log.warn({ err }, 'a draft was left'));
        return reply.private ? { ...reply, replace: true } : inPublic(reply);
      }),
  });
  const keep = ({ request, store, outside }: Context, value: Draft, token = request.id): Promise<void> =>
    store.drafts.save(request.server, token, { owner: request.member.id, expires: outside.now() + DRAFT_LIFE, value });

  return {
    ...answered,
    keep,
    menuId: ({ ladderId, request }, token = request.id) => actionId<string[]>(ladderId, answered, [token]),
    async ask(context, draft, reply, answers = [CONFIRM, CANCEL]) {
      await keep(context, draft);
      const { id } = context.request;
      const row = answers.map(({ label, value, style }) => button(context, label, answered, [id, value], style));
      return { ...reply, private: true, buttons: [row, ...(reply.buttons ?? [])] };
    },
  };
}

/** A private message cannot be made public, and an edit notifies nobody. */
function inPublic({ followUps = [], ...reply }: Reply): Reply {
  return { text: t('Done.'), private: true, replace: true, followUps: [reply, ...followUps] };
}
