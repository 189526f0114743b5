const windowsSign = { hookModulePath: process.env.SIGNSTEP_ELECTRON_BUILDER };

module.exports = {
  packagerConfig: { asar: true, windowsSign },
  makers: [{ name: '@electron-forge/maker-squirrel', config: { windowsSign } }],
};
