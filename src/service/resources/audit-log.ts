import * as v from 'valibot';
import type { ApiConnection } from '../connection.js';
import { itemsOf, paged, timeOf } from './paging.js';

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

export function auditLog(api: ApiConnection): AuditLog {
  const schema = v.object({
    auditLogEvents: itemsOf<AuditEvent>(),
    pagination: v.nullish(v.object({ nextCursor: v.nullish(v.string()) })),
  });
  const read = (path: string, start: AuditStart = {}): AsyncIterable<AuditEvent> =>
    paged(start.cursor, async (cursor) => {
      const query = cursor ? { cursor } : { startTime: timeOf(start.startTime) };
      const page = await api.json(
        { what: 'Reading the audit log', base: 'preview', path, query },
        schema,
      );
      return { items: page.auditLogEvents, next: page.pagination?.nextCursor };
    });
  return {
    events: (start) => read('AuditLog/Events', start),
    signingRequestEvents: (start) => read('AuditLog/SigningRequestEvents', start),
  };
}
