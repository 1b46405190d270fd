/** What a change of a CRD or an APIResourceSchema does to the objects that exist. */
@NullMarked
package planescope.impact;

import org.jspecify.annotations.NullMarked;
