import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
  },
  server: { proxy: { '/api': { target: process.env.RAILSWITCH_URL ?? 'http://127.0.0.1:7300', ws: true } } },
});
