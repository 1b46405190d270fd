/** What the window adds inside a Spaces control plane. */
@NullMarked
package planescope.views.spaces;

import org.jspecify.annotations.NullMarked;
