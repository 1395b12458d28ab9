declare module 'virtual:course' {
  /** The shipped lessons, in order. It grows with the course, so a page with a first board should load it lazily. */
  export const COURSE: readonly import('../lessons/compile').CourseEntry[];
}

declare module 'virtual:course-link-targets' {
  /** The shipped lessons and replays, as a teacher's links may lead to them. */
  export const SHIPPED: import('../lessons/content-faults').Catalogue;
}
