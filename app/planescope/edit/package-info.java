/** From text in an editor to a write: drafts, masks, merging, and the one path that writes take. */
@NullMarked
package planescope.edit;

import org.jspecify.annotations.NullMarked;
