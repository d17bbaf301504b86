import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  primaryColor: 'indigo',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontSizes: { xs: '0.78rem', sm: '0.875rem', md: '0.9375rem' },
  headings: {
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.875rem' } },
  },
  colors: {
    dark: [
      '#e3e6ee',
      '#c3c8d6',
      '#9ba3b7',
      '#6f778c',
      '#303646',
      '#262b39',
      '#1d212d',
      '#171a24',
      '#10121a',
      '#0b0d13',
    ],
  },
  components: {
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm', underline: 'always' } },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600, fz: 'xs', h: 22, px: 8 } },
    Modal: {
      defaultProps: {
        size: 'lg',
        padding: 'lg',
        closeButtonProps: { 'aria-label': 'Close' },
        overlayProps: { backgroundOpacity: 0.5 },
      },
    },
    Notification: { styles: { description: { color: 'var(--mantine-color-text)' } } },
    NumberInput: { defaultProps: { hideControls: true, allowNegative: false, thousandSeparator: ',' } },
    Progress: { defaultProps: { transitionDuration: 0 } },
    Table: { defaultProps: { verticalSpacing: 'xs', horizontalSpacing: 'md' } },
    Tooltip: {
      defaultProps: { multiline: true, maw: 320, withArrow: true, events: { hover: true, focus: true, touch: true } },
    },
  },
});

/** Fill, text on a light page, text on a dark page, and tint: they meet WCAG AA, which Mantine's own shades do not. */
const tones = {
  indigo: ['#4650dd', '#3a43c4', '#a9b1ff', '#4650dd'],
  green: ['#12794a', '#0d6a3f', '#62d99c', '#0f9d58'],
  yellow: ['#9a5b00', '#854d00', '#f5c260', '#f59f00'],
  red: ['#c92a35', '#b01e2a', '#ff9a9f', '#e03131'],
  gray: ['#5b6375', '#4d5566', '#b7bdcc', '#5b6375'],
} as const;
export type Tone = keyof typeof tones;

const toneVariables = (dark: boolean) =>
  Object.entries(tones).flatMap(([name, [fill, onLight, onDark, hue]]) => {
    const text = dark ? onDark : onLight;
    const tint = (percent: number) =>
      `color-mix(in srgb, ${hue} ${percent * (dark ? 1.4 : 1)}%, var(--mantine-color-body))`;
    return Object.entries({
      filled: fill,
      'filled-hover': `color-mix(in srgb, ${fill} 88%, black)`,
      light: tint(12),
      'light-hover': tint(17),
      'light-color': text,
      outline: text,
      text,
    }).map(([variant, value]) => [`--mantine-color-${name}-${variant}`, value] as const);
  });

const scheme = (dark: boolean) => ({
  ...Object.fromEntries(toneVariables(dark)),
  '--mantine-color-text': dark ? '#e3e6ee' : '#181c27',
  '--mantine-color-dimmed': dark ? '#a3abbe' : '#5b6375',
  '--mantine-color-placeholder': dark ? '#8b93a7' : '#6f778c',
  '--mantine-color-anchor': 'var(--mantine-color-indigo-text)',
  '--mantine-color-error': 'var(--mantine-color-red-text)',
  '--page': dark ? '#10121a' : '#f5f6f9',
  '--line': dark ? '#2a2f3e' : '#e3e6ed',
  '--well': dark ? '#1d212d' : '#f5f6f9',
});

export const cssVariables: CSSVariablesResolver = () => ({ variables: {}, light: scheme(false), dark: scheme(true) });
