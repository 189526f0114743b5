/** electron-builder passes an object, and Electron Forge a path. */
declare function sign(task: string | {
    path: string;
    isNest?: boolean;
}, packager?: {
    packagerOptions?: {
        prepackaged?: string | null;
    };
}): Promise<void>;

declare function afterSign(build: {
    appOutDir: string;
    electronPlatformName?: string;
}): Promise<void>;

export { afterSign, sign as default, sign };
