import type { SignstepEvent } from '../core/events.js';
import { type RawResponse } from './resources/any-route.js';
import { type ArtifactConfigurations } from './resources/artifact-configurations.js';
import { type AuditLog } from './resources/audit-log.js';
import { type Certificates } from './resources/certificates.js';
import { type Groups } from './resources/groups.js';
import { type OrganizationRoutes } from './resources/organization.js';
import { type Policies } from './resources/policies.js';
import { type Projects } from './resources/projects.js';
import { type Requests } from './resources/requests.js';
import { type System } from './resources/system.js';
import { type TrustedBuildSystems } from './resources/trusted-build-systems.js';
import { type Users } from './resources/users.js';
export interface ClientOptions {
    apiToken: string;
    organizationId: string;
    /** The vendor's by default. With or without a trailing `/v1`. */
    apiUrl?: string | undefined;
    /** Sent only with the calls that create a signing request. */
    trustedBuildSystemToken?: string | undefined;
    /** Stops every call of this client. */
    signal?: AbortSignal | undefined;
    /** Hears of retries, and of the progress of uploads and downloads. */
    onEvent?: ((event: SignstepEvent) => void) | undefined;
    /** How long one call is retried, in total: 600 by default, 0 for one attempt. */
    retrySeconds?: number | undefined;
}
/** The REST API of one organization. Every failure is a `SignstepError`. */
export interface SignPathClient {
    requests: Requests;
    projects: Projects;
    artifactConfigurations: ArtifactConfigurations;
    policies: Policies;
    certificates: Certificates;
    users: Users;
    groups: Groups;
    trustedBuildSystems: TrustedBuildSystems;
    organization: OrganizationRoutes;
    auditLog: AuditLog;
    system: System;
    /**
     * Any other route. `path` starts below the organization (`PipelinePolicies`), or at the version
     * (`v1-pre/{organizationId}/AuditLog/Events`), or is a link that the service returned.
     */
    request(method: string, path: string, options?: {
        json?: unknown;
    }): Promise<RawResponse>;
}
export declare function createClient(options: ClientOptions): SignPathClient;
