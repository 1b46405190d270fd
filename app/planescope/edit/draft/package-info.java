/** A draft's state: following the server, merging, checking and keeping. It needs no window. */
@NullMarked
package planescope.edit.draft;

import org.jspecify.annotations.NullMarked;
