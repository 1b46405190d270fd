/** Drafts and the journal on disk. */
@NullMarked
package planescope.edit.store;

import org.jspecify.annotations.NullMarked;
