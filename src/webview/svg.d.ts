// The bundler inlines icons as text.
declare module '*.svg' {
  const markup: string;
  export default markup;
}
