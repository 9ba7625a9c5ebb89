seedcore::grid_exports!(crate::Killer, crate::EDITIONS);
