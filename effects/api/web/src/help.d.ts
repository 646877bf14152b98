// bundle.js writes this module. It has the help of each effect's main rows, by names such as "bolt.sway".
declare const help: Partial<Record<string, string>>;
export default help;
