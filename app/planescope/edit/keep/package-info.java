/** Drafts and the journal, on disk. docs/settings.md describes the files. */
@NullMarked
package planescope.edit.keep;

import org.jspecify.annotations.NullMarked;
