/** Windows keeps these for devices, whatever the extension. */
export const RESERVED_FILE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
