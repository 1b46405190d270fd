package planescope.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** Tells that a file has changed, without reading it. */
record FileStamp(Path file, FileTime modified, long size) {
  /** One that can't be looked at has a size of -1. */
  static FileStamp of(Path file) {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return new FileStamp(file, attributes.lastModifiedTime(), attributes.size());
    } catch (IOException _) {
      return new FileStamp(file, FileTime.fromMillis(0), -1);
    }
  }
}
