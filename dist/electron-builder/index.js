import { loadElectronBuilder } from '../bundle/index.js';

export const sign = async (...args) => (await loadElectronBuilder()).sign(...args);
export const afterSign = async (...args) => (await loadElectronBuilder()).afterSign(...args);
export default sign;
