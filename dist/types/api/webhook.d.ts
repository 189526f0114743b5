/** A call that a webhook receiver got. */
export interface WebhookCall {
    /** A plain record, as Node gives it, or anything with `get`, such as `Headers`. */
    headers: Readonly<Record<string, string | readonly string[] | undefined>> | {
        get(name: string): string | null | undefined;
    };
    /** As it arrived, not yet parsed. */
    body: string | Uint8Array;
}
export interface WebhookNotification {
    organizationId: string;
    signingRequestId: string;
    /** `Completed`, `Failed`, `Denied` or `Canceled`. */
    status: string;
}
/**
 * Checks a webhook call against the header value that the project's webhook is configured with,
 * scheme word included, and reads it. The body is not signed: read the request's status before
 * acting on it. Where the call is at fault, the error's `httpStatus` is the one to answer with.
 */
export declare function parseWebhook({ headers, body }: WebhookCall, expectedAuthorization: string | undefined): WebhookNotification;
