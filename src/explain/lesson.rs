pub struct Lesson;
