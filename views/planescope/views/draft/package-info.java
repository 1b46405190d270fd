/** Editing one object: its draft, and the dialogs that stand between a draft and a write. */
@NullMarked
package planescope.views.draft;

import org.jspecify.annotations.NullMarked;
