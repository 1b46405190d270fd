/** Compares two schemas field by field. It knows no particular API. */
@NullMarked
package planescope.versions.map;

import org.jspecify.annotations.NullMarked;
