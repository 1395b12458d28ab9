export const labTasks = {};
