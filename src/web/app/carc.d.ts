declare module "*.carc" {
  const text: string;
  export default text;
}
