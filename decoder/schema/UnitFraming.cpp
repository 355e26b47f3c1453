#include "decoder/schema/UnitFraming.h"

#include "decoder/schema/Schema.h"

namespace unspool {

void frameByUnits(Schema& schema)
{
    Member unit;
    unit.name = unit.typeName = schema.packet.name;
    unit.location = schema.packet.location;
    unit.type = {Type::Family::Structure, static_cast<u32>(schema.structures.size())};
    unit.size = Formula{{Op::Remaining}, "remaining()"};
    unit.inlined = true;
    schema.structures.push_back(schema.packet);
    schema.packet.members = {std::move(unit)};
    schema.resume.reset();
    schema.unitFraming = true;
}

} // namespace unspool
