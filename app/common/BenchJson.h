#pragma once

#include "decoder/bench/BenchResult.h"

#include <QByteArray>
#include <QJsonObject>

namespace unspool {

/// What `bench --json` prints and the timing panel saves. docs/commands.md lists its keys.
QByteArray benchToJson(const BenchResult& result);

/// Throws Error for text that is no such result, or one of a later version.
BenchResult benchFromJson(const QByteArray& json);

/// Seconds by phase name.
QJsonObject phasesToJson(const Timing& timing);

/// 16 hex digits, since many JSON readers round numbers of 64 bits.
QString digestText(u64 digest);

} // namespace unspool
