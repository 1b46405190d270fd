/** What a reviewed write will do, in a diff and in words. */
@NullMarked
package planescope.edit.review;

import org.jspecify.annotations.NullMarked;
