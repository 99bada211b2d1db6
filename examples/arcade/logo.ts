import figlet from "figlet";

export const logoOf = (text: string): string => figlet.textSync(text).trimEnd();
