export type ErrorCode = 
/** An input is wrong. Nothing was sent. */
'usage'
/** A stated limit was passed. */
 | 'limit'
/** The service answered, and said no. */
 | 'refused'
/** The service could not be reached, or gave no usable answer in time. */
 | 'unavailable'
/** A call may or may not have taken effect, and was therefore not repeated. */
 | 'unclear'
/** The request ended in another status than Completed. */
 | 'not-completed' | 'timeout' | 'aborted'
/** What came back is damaged, incomplete or unsafe to unpack. */
 | 'bad-result' | 'verification'
/** A check found a mistake that would make a signing fail. */
 | 'check' | 'file-system'
/** The workflow artifact store failed. */
 | 'artifact' | 'internal';
export interface ErrorDetails {
    /** What to do about it. */
    hint?: string | undefined;
    requestId?: string | undefined;
    httpStatus?: number | undefined;
    cause?: unknown;
}
/** The one kind of error that signstep throws. */
export declare class SignstepError extends Error {
    readonly name = "SignstepError";
    readonly code: ErrorCode;
    /** What to do about it. */
    hint: string | undefined;
    requestId: string | undefined;
    readonly httpStatus: number | undefined;
    constructor(code: ErrorCode, message: string, details?: ErrorDetails);
}
