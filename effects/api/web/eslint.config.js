import typescript from 'typescript-eslint';

export default typescript.config({
    files: ['**/*.ts', 'bundle.js', 'reorder.js'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
});
