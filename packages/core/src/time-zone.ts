/** This process's time zone: its name or, where TZ is something like JST-9 that has none, its offset. */
export function serverZone(): string {
  const name = new Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  const [, hours, minutes] = /GMT([+-]\d\d)(\d\d)/.exec(new Date().toString()) ?? [];
  return name && /^(?!Etc\/)\w+\//.test(name) ? name : `${hours}:${minutes}`;
}
