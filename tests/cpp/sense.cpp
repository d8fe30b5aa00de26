// Trying again, arriving in sight, and saying why not.

#include "check.hpp"

static void run(World &world, int ticks) {
    while (ticks-- > 0) world.step().must();
}

static AgentDef blind_at(Tile at) { return {at, Drive::Stepped, Perception::Host}; }

static void an_agent_looks_again_unless_its_memory_is_unlimited() {
    World world = *World::from_text(".....");
    const GateId door = *world.add_door(barred());
    AgentDef def = blind_at({0, 0});
    const AgentId guard = *world.add_agent(def);
    def.memory = unlimited;
    const AgentId elephant = *world.add_agent(def);
    CHECK(world.agent_def(guard)->memory == default_memory);
    CHECK(world.agent_def(elephant)->memory == unlimited);

    world.order_all({guard, elephant}, Order::go_to({4, 0})).must();
    run(world, 20);
    CHECK(world.explain(guard)->causes.at(0).mistake == Mistake::KnowsShut);
    world.open(door).must();
    run(world, 600);
    CHECK(world.agent(guard)->status == Status::Arrived);
    CHECK(world.agent(elephant)->status == Status::Unreachable);
}

static void within_needs_sight_unless_it_goes_through_walls() {
    for (const bool through_walls : {false, true}) {
        World world = loop();
        Query query{{2, 0}, {2, 2}};
        Order order = Order::go_to(query.to);
        query.within = order.within = 2;
        query.through_walls = order.through_walls = through_walls;
        const AgentId archer = add_agent(world, query.from);
        world.order(archer, order).must();
        const double cost = through_walls ? 0 : 3;
        CHECK(same(world.plan(query)->cost, cost) && same(walk(world, archer).walked, cost));
    }
}

static void a_start_deep_inside_a_wall_is_walled_in() {
    const World world = *World::from_text("############.");
    CHECK(world.plan({{0, 0}, {12, 0}})->reason == Reason::WalledIn);
}

static void a_sighting_says_how_it_was_learned_and_whether_the_place_was_empty() {
    World world = *World::from_text(".......");
    const AgentId hound = *world.add_agent(blind_at({0, 0}));
    const AgentId mate = *world.add_agent(blind_at({0, 0}));
    const AgentId fox = *world.add_agent(blind_at({6, 0}));
    const auto of = [&](AgentId it) { return *world.last_seen(world.agent(it)->beliefs, fox); };
    world.believe_at(world.agent(hound)->beliefs, fox, {2, 0}).must();
    CHECK(of(hound).source == Source::Planted && !of(hound).gone);
    world.order(hound, Order::chase(fox)).must();
    CHECK(walk(world, hound).status == Status::Lost && *world.tell(hound, mate) == 1);
    CHECK(of(mate).source == Source::Told && of(mate).teller == hound && of(mate).gone);
}

static void a_value_has_its_name() {
    static_assert(std::string_view(name_of(Status::GaveUp)) == "gave_up");
    CHECK(name_of(EventKind::PickedUp) == std::string("picked_up"));
    CHECK(name_of(World::from_text("").error().kind()) == std::string("format"));
    CHECK(name_of(static_cast<EventKind>(1000)) == std::string());
}

static void an_agent_arrives_at_a_position_in_the_engine() {
    const Space ground{{}, {2, 0, 0}, {0, 0, -2}};
    const Point3 point = *to_map(ground, {9, 1, -1});
    CHECK(to_engine(ground, point)->x == 9);
    CHECK(*footprint(ground, {{9, 1, -1}}) == std::vector<Tile>(1, {4, 0}));
    World world = *World::from_text(".....");
    const AgentId guard = *world.add_agent({});
    const Order order = Order::go_to(*world.goal_at(guard, {point.x, point.y}));
    world.order(guard, order).must();
    CHECK(walk(world, guard).at.x == 4 && *world.has_arrived(guard, order));
}

static void a_survey_finds_walls_and_fences() {
    Survey survey = *Survey::create({{}, {1, 0, 0}, {0, 1, 0}}, {0, 0}, 5, 1);
    survey.add_wall({0, 0}).must();
    survey.add_lines({{2, 0, 0}, {2, 1, 0}}).must();
    const auto past_four = [](const Cuboid &box) {
        return box.centre.x + box.x.x / 2 > 4.4f ? Contact::Touched : Contact::Clear;
    };
    survey.probe(past_four).must();
    CHECK((*survey.walls() == std::vector<Tile>{{0, 0}, {4, 0}}));
    CHECK(survey.fences()->size() == 1 && survey.fences()->front().b.x == 2);
}

static void an_agent_is_drawn_between_ticks() {
    World world = *World::from_text(".....");
    AgentDef def;
    const AgentId quick = *world.add_agent(def);
    def.pace = 0.5f;
    const AgentId slow = *world.add_agent(def);
    world.order_all({quick, slow}, Order::go_to({4, 0})).must();
    run(world, 1);
    CHECK(world.interpolated_position(quick, 0.25f)->x == 0.75f);
    std::vector<Point> positions;
    world.interpolated_positions({quick, slow}, 0.5f, positions).must();
    CHECK(positions.size() == 2 && positions[0].x == 1 && positions[1].x == 0.75f);
    REFUSED(Invalid, "phase", world.interpolated_positions({quick}, 2, positions));
    CHECK(positions.empty());
}

int main() {
    RUN(a_survey_finds_walls_and_fences);
    RUN(an_agent_is_drawn_between_ticks);
    RUN(an_agent_arrives_at_a_position_in_the_engine);
    RUN(a_value_has_its_name);
    RUN(an_agent_looks_again_unless_its_memory_is_unlimited);
    RUN(within_needs_sight_unless_it_goes_through_walls);
    RUN(a_start_deep_inside_a_wall_is_walled_in);
    RUN(a_sighting_says_how_it_was_learned_and_whether_the_place_was_empty);
}
