declare function sign({ path: typed, isNest }: {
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

export { afterSign, sign };
