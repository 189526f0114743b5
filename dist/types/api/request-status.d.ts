export interface RequestStatus {
    /** Only `Completed` is success. The service may add values. */
    status: string;
    workflowStatus: string | undefined;
    isFinalStatus: boolean;
    webLink: string | undefined;
}
