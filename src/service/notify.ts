// Tells a chat that a request waits for approval. The address is a secret, so no message has it.
import { withTimeout, log, type Context } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { escapeControls, shorten } from '../base/text.js';
import { followRedirects, createJsonBody } from './http/attempt.js';

// A chat is told by its path, which stays the same on each of its hosts and behind a relay.
const DISCORD_PATH = /^\/api\/(v\d+\/)?webhooks\/\d+\/[^/]+\/?$/;
const TEAMS_WORKFLOW_PATH = /\/workflows\/[^/]+\/triggers\/[^/]+\/paths\/invoke\/?$/;
/** Discord refuses a longer message. */
const DISCORD_TEXT_LENGTH = 2000;

/** Posts `text` once, in the form that the chat's incoming webhook takes. It only warns. */
export async function notify(url: URL, text: string, context: Context): Promise<void> {
  const post = {
    url,
    method: 'POST',
    headers: { 'User-Agent': 'signstep' },
    body: createJsonBody(composeMessage(url, escapeControls(text))),
    reuseConnection: false,
    signal: withTimeout(context, LIMITS.notifyMs).signal,
    onUpload: () => undefined,
    onSent: () => undefined,
  };
  const fault = await followRedirects(post, { origin: '', token: '' }).then(
    ({ response }) => {
      const status = response.destroy().statusCode ?? 0;
      return status < 300 ? undefined : `answered with HTTP ${status}`;
    },
    () => 'could not be reached',
  );
  if (fault) log(context, 'warning', `The approver was not notified: the chat's address ${fault}.`);
}

function composeMessage({ pathname }: URL, text: string): object {
  if (DISCORD_PATH.test(pathname)) {
    const content = shorten(breakMarkup(text), DISCORD_TEXT_LENGTH - 1);
    return { content, allowed_mentions: { parse: [] } };
  }
  if (TEAMS_WORKFLOW_PATH.test(pathname)) return composeAdaptiveCard(breakMarkup(text));
  // Slack, and the chats that follow it, take angle brackets as HTML does.
  return { text: breakMarkup(text.replaceAll('<', '&lt;').replaceAll('>', '&gt;')) };
}

/** A workflow of Teams accepts any message, but posts only a card. */
function composeAdaptiveCard(text: string): object {
  const body = text.split('\n').map((line) => ({ type: 'TextBlock', text: line, wrap: true }));
  const content = { type: 'AdaptiveCard', version: '1.2', body };
  return {
    type: 'message',
    attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', content }],
  };
}

/** Chats read `<…>`, `@name` and `[…](…)` as links and mentions. A zero-width space parts them. */
function breakMarkup(text: string): string {
  return text.replace(/[<@]|\](?=\()/g, '$&\u200b');
}
