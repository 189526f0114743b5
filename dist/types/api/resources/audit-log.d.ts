export interface AuditEvent {
    metadata: {
        eventName: string;
        eventVersion: number;
        timestamp: string;
        organizationId: string;
        entityId: string;
        actor: {
            type: 'User' | 'System' | 'Operator';
            id?: string | null;
            name?: string | null;
            identity?: string | null;
        };
    };
    entityMetadata: Record<string, unknown>;
    data: Record<string, unknown>;
}
/** Where in the log to start. */
export interface AuditStart {
    /** A `Date`, or a time in ISO 8601. */
    startTime?: Date | string | undefined;
    cursor?: string | undefined;
}
export interface AuditLog {
    events(start?: AuditStart): AsyncIterable<AuditEvent>;
    signingRequestEvents(start?: AuditStart): AsyncIterable<AuditEvent>;
}
