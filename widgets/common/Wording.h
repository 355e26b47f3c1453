#pragma once

#include "decoder/base/Message.h"
#include "decoder/core/Problem.h"

#include <QString>

namespace unspool {

/// A message of the decoder in the user's language.
QString translated(const Message& message);

/// A tool tip that shows a text as it is. Qt takes any other for HTML if it looks like it.
QString plainToolTip(const QString& text);

/// With its digits in groups.
QString countText(u64 count);
/// In powers of 1024, such as "4.2 GiB".
QString sizeText(u64 bytes);
/// In powers of 1000, such as "20.5 GB/s".
QString rateText(double bytesPerSecond);
QString durationText(double seconds);
/// The problems' names as the schema language spells them.
QString problemsText(Problems problems);

} // namespace unspool
