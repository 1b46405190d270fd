/** The map of two versions, and one object in both. */
@NullMarked
package planescope.views.versions;

import org.jspecify.annotations.NullMarked;
