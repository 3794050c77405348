import mysql from 'mysql2';

/** Without an adapter, these two settings make mysql2 give a BIGINT as a string. pg does so anyway. */
export const mysqlSettings = (uri: string, ours: boolean) =>
  ours ? { uri } : { uri, supportBigNumbers: true, bigNumberStrings: true };

export const mysqlPool = (url: string, ours: boolean) => mysql.createPool(mysqlSettings(url, ours));
