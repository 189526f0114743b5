export interface SystemInfo {
    applicationVersion: string;
    /** The address of the service's site. */
    webBaseUrl: string;
}
export interface System {
    info(): Promise<SystemInfo>;
}
