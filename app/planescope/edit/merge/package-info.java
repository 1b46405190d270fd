/** Three-way merging of values, and carrying the result into text. */
@NullMarked
package planescope.edit.merge;

import org.jspecify.annotations.NullMarked;
