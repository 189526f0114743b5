export interface RawResponse {
    status: number;
    /** The `Location` header, where there is one. */
    location: string | undefined;
    body: Uint8Array;
    /** The body, parsed, if it is JSON. */
    json: unknown;
}
